apiVersion: apps/v1
kind: Deployment
metadata:
  name: clients
spec:
  template:
    spec:
      containers:
        - name: main
          env:
            - name: REDIS_PASSWORD
              valueFrom:
                secretKeyRef: { name: chaosforge, key: REDIS_PASSWORD }
            - name: REDIS_URL
              value: redis://:$(REDIS_PASSWORD)@redis:6379
