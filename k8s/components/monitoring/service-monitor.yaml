apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: chaosforge
spec:
  selector:
    matchExpressions:
      - { key: app.kubernetes.io/component, operator: In, values: [api, worker] }
  endpoints:
    - { port: metrics, interval: 15s }
