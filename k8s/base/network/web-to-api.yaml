apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: chaosforge-web-to-api
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/component: web }
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector:
            matchLabels: { app.kubernetes.io/component: api }
      ports: [{ port: 4000 }]
