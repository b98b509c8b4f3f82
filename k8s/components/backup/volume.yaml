apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: chaosforge-backups
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: { storage: 20Gi }
