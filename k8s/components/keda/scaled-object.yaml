apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: chaosforge-worker
spec:
  scaleTargetRef: { name: chaosforge-worker }
  # Never none: the workers also expire runs, close periods and count ranks.
  minReplicaCount: 2
  maxReplicaCount: 4
  triggers:
    - type: prometheus
      metadata:
        serverAddress: http://prometheus-operated.monitoring.svc:9090
        query: max(chaosforge_queued_runs)
        threshold: '100'
