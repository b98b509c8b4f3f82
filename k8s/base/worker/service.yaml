# It only lets Prometheus find the workers.
apiVersion: v1
kind: Service
metadata:
  name: chaosforge-worker
  labels: { app.kubernetes.io/component: worker }
spec:
  clusterIP: None
  selector: { app.kubernetes.io/component: worker }
  ports:
    - { name: metrics, port: 9464, targetPort: metrics }
