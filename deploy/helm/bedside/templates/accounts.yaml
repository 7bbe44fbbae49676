{{- range include "bedside.pods" . | fromYamlArray }}
{{- $_ := set . "root" $ }}
{{- $annotations := .config.accountAnnotations }}
{{- if .job }}
  {{- $annotations = merge (include "bedside.beforeJob" . | fromYaml) $annotations }}
{{- end }}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "bedside.metadata" . | nindent 2 }}
  {{- with $annotations }}
  annotations: {{ toJson . }}
  {{- end }}
automountServiceAccountToken: false
{{- end }}
