apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: chaosforge-api
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: chaosforge-api }
  minReplicas: 2
  maxReplicas: 4
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: AverageValue, averageValue: 600m }
