apiVersion: batch/v1
kind: CronJob
metadata:
  name: chaosforge-backup
spec:
  schedule: 17 3 * * *
  timeZone: Etc/UTC
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 2
      activeDeadlineSeconds: 21600
      template:
        metadata:
          labels:
            app.kubernetes.io/name: chaosforge
            app.kubernetes.io/component: backup
        spec:
          restartPolicy: Never
          automountServiceAccountToken: false
          enableServiceLinks: false
          securityContext:
            runAsNonRoot: true
            runAsUser: 1000
            runAsGroup: 1000
            fsGroup: 1000
            seccompProfile: { type: RuntimeDefault }
          containers:
            - name: main
              image: chaosforge-cli
              command: [node, apps/cli/bin/chaosforge.js]
              args: [backup, /backups, --keep=14, --json]
              env:
                - name: DATABASE_URL
                  valueFrom:
                    secretKeyRef: { name: chaosforge, key: DATABASE_URL }
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: { drop: [ALL] }
              resources:
                requests: { cpu: 100m, memory: 128Mi }
                limits: { memory: 512Mi }
              volumeMounts:
                - { name: backups, mountPath: /backups }
          volumes:
            - name: backups
              persistentVolumeClaim: { claimName: chaosforge-backups }
