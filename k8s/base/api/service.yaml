apiVersion: v1
kind: Service
metadata:
  name: chaosforge-api
  labels: { app.kubernetes.io/component: api }
spec:
  selector: { app.kubernetes.io/component: api }
  ports:
    - { name: http, port: 4000, targetPort: http }
    - { name: metrics, port: 9464, targetPort: metrics }
