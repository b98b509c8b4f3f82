apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: chaosforge-web
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/component: web }
