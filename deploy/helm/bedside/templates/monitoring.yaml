{{- $monitoring := .Values.monitoring }}
{{- range include "bedside.pods" . | fromYamlArray }}
{{- $_ := set . "root" $ }}
{{- if and $monitoring.serviceMonitors (not .job) }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- merge (include "bedside.metadata" . | fromYaml) (dict "labels" $monitoring.labels) | toYaml | nindent 2 }}
spec:
  selector:
    matchLabels:
      {{- include "bedside.selector" . | nindent 6 }}
  endpoints:
    - port: metrics
      interval: 15s
      {{- /* Bedside's own `service` label would otherwise be renamed. */}}
      honorLabels: true
      relabelings:
        - {action: replace, targetLabel: job, replacement: bedside-{{ .name }}}
{{- end }}
{{- end }}
{{- if $monitoring.rules }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- $metadata := include "bedside.metadata" (dict "root" . "name" "rules") | fromYaml }}
  {{- merge $metadata (dict "labels" $monitoring.labels) | toYaml | nindent 2 }}
spec:
  groups:
    {{- (.Files.Get "files/rules.yml" | fromYaml).groups | required "files/rules.yml has no groups" | toYaml | nindent 4 }}
{{- end }}
