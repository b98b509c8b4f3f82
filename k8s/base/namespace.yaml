apiVersion: v1
kind: Namespace
metadata:
  name: chaosforge
  labels:
    pod-security.kubernetes.io/enforce: restricted
    # Enforcement sees only pods. The warning is what names a faulty Deployment as it is applied.
    pod-security.kubernetes.io/warn: restricted
