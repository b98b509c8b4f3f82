apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: chaosforge
  # WebSockets share /graphql. The API pings them every 20 s, so no idle time-out needs raising.
spec:
  tls:
    - hosts: [set-by-the-overlay]
      secretName: chaosforge-tls
  rules:
    - host: set-by-the-overlay
      http:
        paths:
          - path: /graphql
            pathType: Exact
            backend: &api
              service: { name: chaosforge-api, port: { name: http } }
          - { path: /api, pathType: Prefix, backend: *api }
          - { path: /healthz, pathType: Exact, backend: *api }
          - { path: /readyz, pathType: Exact, backend: *api }
          - path: /
            pathType: Prefix
            backend:
              service: { name: chaosforge-web, port: { name: http } }
