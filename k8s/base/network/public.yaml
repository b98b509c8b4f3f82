# From any source, as an ingress controller may run in any namespace, or outside the cluster.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: chaosforge-public
spec:
  podSelector:
    matchExpressions:
      - { key: app.kubernetes.io/component, operator: In, values: [api, web] }
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: 3000 }, { port: 4000 }]
