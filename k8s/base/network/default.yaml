# Nothing but name look-ups passes, in or out, unless another policy allows it.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: chaosforge-default
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: chaosforge }
  policyTypes: [Ingress, Egress]
  egress:
    - ports:
        - { port: 53, protocol: UDP }
        - { port: 53, protocol: TCP }
