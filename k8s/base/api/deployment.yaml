apiVersion: apps/v1
kind: Deployment
metadata:
  name: chaosforge-api
spec:
  selector:
    matchLabels: { app.kubernetes.io/component: api }
  template:
    metadata:
      labels: { app.kubernetes.io/component: api }
    spec:
      containers:
        - name: main
          image: chaosforge-api
          command: [node, apps/api/dist/main.js]
          env:
            - name: DATABASE_URL
              valueFrom:
                secretKeyRef: { name: chaosforge, key: DATABASE_URL }
          ports:
            - { name: http, containerPort: 4000 }
            - { name: metrics, containerPort: 9464 }
          startupProbe:
            httpGet: { path: /healthz, port: metrics }
            periodSeconds: 2
            failureThreshold: 30
          livenessProbe:
            httpGet: { path: /healthz, port: metrics }
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /readyz, port: metrics }
            periodSeconds: 5
            timeoutSeconds: 3
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 768Mi }
