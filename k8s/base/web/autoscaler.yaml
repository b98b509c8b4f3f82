apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: chaosforge-web
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: chaosforge-web }
  minReplicas: 2
  maxReplicas: 4
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: AverageValue, averageValue: 600m }
