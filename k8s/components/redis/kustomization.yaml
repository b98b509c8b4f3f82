# Moves the queue, and the messages between processes, from PostgreSQL to Redis.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - stateful-set.yaml
  - service.yaml
  - network-in.yaml
  - network-out.yaml

patches:
  - path: clients.yaml
    target: { kind: Deployment, name: chaosforge-(api|worker|cli) }
