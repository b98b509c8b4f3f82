apiVersion: apps/v1
kind: Deployment
metadata:
  name: chaosforge-web
spec:
  selector:
    matchLabels: { app.kubernetes.io/component: web }
  template:
    metadata:
      labels: { app.kubernetes.io/component: web }
    spec:
      containers:
        - name: main
          image: chaosforge-web
          command: [node, node_modules/next/dist/bin/next, start, apps/web]
          args: [--hostname=$(CHAOSFORGE_HOST), --keepAliveTimeout=72000]
          ports:
            - { name: http, containerPort: 3000 }
          # Next stops listening at SIGTERM, so the wait for the Ingress to let go comes before it.
          lifecycle:
            preStop:
              sleep: { seconds: 5 }
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 30
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 768Mi }
