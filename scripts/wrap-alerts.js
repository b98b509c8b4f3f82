// Prints k8s/components/monitoring/rules.yaml. Kustomize cannot put a plain rule file in a resource.
import { readFileSync } from 'node:fs';

const rules = readFileSync(new URL('../infra/prometheus/alerts.yaml', import.meta.url), 'utf8');

process.stdout.write(`# Made from infra/prometheus/alerts.yaml by scripts/wrap-alerts.js.
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: chaosforge
spec:
${rules.replace(/^(?=.)/gm, '  ')}`);
