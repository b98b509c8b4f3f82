apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: chaosforge

resources:
  - ../../base

components: []
# - ../../components/backup
# - ../../components/monitoring
# - ../../components/keda
# - ../../components/redis

configMapGenerator:
  - name: chaosforge
    behavior: merge
    literals:
      - CHAOSFORGE_PUBLIC_URL=https://chaosforge.example

# Made by `DATABASE_URL=postgres://… npm run secrets -- k8s/overlays/production`.
secretGenerator:
  - name: chaosforge
    envs: [.env]

# Set each `newName` to where you have pushed the image.
images:
  - { name: chaosforge-api, newName: chaosforge-api, newTag: 0.1.0 }
  - { name: chaosforge-worker, newName: chaosforge-worker, newTag: 0.1.0 }
  - { name: chaosforge-web, newName: chaosforge-web, newTag: 0.1.0 }
  - { name: chaosforge-cli, newName: chaosforge-cli, newTag: 0.1.0 }

patches:
  # Where the managed database is. These are the private ranges: narrow them to its subnet.
  - target: { kind: NetworkPolicy, name: chaosforge-to-database }
    patch: |-
      - op: replace
        path: /spec/egress/0
        value:
          ports: [{ port: 5432 }]
          to:
            - ipBlock: { cidr: 10.0.0.0/8 }
            - ipBlock: { cidr: 172.16.0.0/12 }
            - ipBlock: { cidr: 192.168.0.0/16 }

# The public URL is the one place that names the host.
replacements:
  - source:
      kind: ConfigMap
      name: chaosforge
      fieldPath: data.CHAOSFORGE_PUBLIC_URL
      options: { delimiter: /, index: 2 }
    targets:
      - select: { kind: Ingress }
        fieldPaths: [spec.rules.0.host, spec.tls.0.hosts.0]
