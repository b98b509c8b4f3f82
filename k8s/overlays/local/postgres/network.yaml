apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: chaosforge-postgres
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/component: postgres }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - {
                  key: app.kubernetes.io/component,
                  operator: In,
                  values: [api, worker, migrate, cli, backup],
                }
      ports: [{ port: 5432 }]
