# Each overlay narrows this to where its database is.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: chaosforge-to-database
spec:
  podSelector:
    matchExpressions:
      - {
          key: app.kubernetes.io/component,
          operator: In,
          values: [api, worker, migrate, cli, backup],
        }
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 5432 }]
