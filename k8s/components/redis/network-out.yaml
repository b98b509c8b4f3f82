apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: chaosforge-to-redis
spec:
  podSelector:
    matchExpressions:
      - { key: app.kubernetes.io/component, operator: In, values: [api, worker, cli] }
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector:
            matchLabels: { app.kubernetes.io/component: redis }
      ports: [{ port: 6379 }]
