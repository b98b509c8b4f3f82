# A place to run `chaosforge admin`, `backup` and `restore`. Scale it to 1 while you need it.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: chaosforge-cli
spec:
  replicas: 0
  selector:
    matchLabels: { app.kubernetes.io/component: cli }
  template:
    metadata:
      labels: { app.kubernetes.io/component: cli }
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: main
          image: chaosforge-cli
          command: [sleep, infinity]
          env:
            - name: DATABASE_URL
              valueFrom:
                secretKeyRef: { name: chaosforge, key: DATABASE_URL }
            - name: CHAOSFORGE_REVOKED_KEYS
              valueFrom:
                secretKeyRef: { name: chaosforge, key: CHAOSFORGE_REVOKED_KEYS, optional: true }
          resources:
            requests: { cpu: 50m, memory: 128Mi }
            limits: { memory: 1Gi }
