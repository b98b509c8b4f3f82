apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

configMapGenerator:
  - name: chaosforge-dashboard
    files: [chaosforge.json]
    options:
      disableNameSuffixHash: true
      labels: { grafana_dashboard: '1' }
