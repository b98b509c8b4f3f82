# Scales the workers on the backlog instead of on CPU. It needs KEDA, and the monitoring component.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - scaled-object.yaml

patches:
  # KEDA makes an autoscaler of its own, and two would fight.
  - patch: |-
      $patch: delete
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata:
        name: chaosforge-worker
