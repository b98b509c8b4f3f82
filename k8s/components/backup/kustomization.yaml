# A nightly `chaosforge backup` to a volume, which the cli pod sees at /backups too.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - cron-job.yaml
  - volume.yaml

patches:
  - patch: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: chaosforge-cli
      spec:
        template:
          spec:
            containers:
              - name: main
                volumeMounts:
                  - { name: backups, mountPath: /backups }
            volumes:
              - name: backups
                persistentVolumeClaim: { claimName: chaosforge-backups }
