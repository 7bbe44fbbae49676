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
    {{- $groups := (.Files.Get "files/rules.yml" | fromYaml).groups | required "files/rules.yml has no groups" }}
    {{- /* Or a staging install's healthy pods would hide production's outage. */}}
    {{- $ours := printf "namespace=%q" .Release.Namespace }}
    {{- range $groups }}
    {{- range .rules }}
    {{- $expr := regexReplaceAll `\b(up|bedside_\w+)\{` .expr (printf "${1}{%s," $ours) }}
    {{- $_ := set . "expr" (regexReplaceAll `\b(bedside_\w+)([^\w{]|$)` $expr (printf "${1}{%s}${2}" $ours)) }}
    {{- $_ = set .labels "namespace" $.Release.Namespace }}
    {{- end }}
    {{- end }}
    {{- toYaml $groups | nindent 4 }}
{{- end }}
