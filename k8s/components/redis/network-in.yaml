apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: chaosforge-redis
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/component: redis }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - { key: app.kubernetes.io/component, operator: In, values: [api, worker, cli] }
      ports: [{ port: 6379 }]
