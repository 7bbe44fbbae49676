{{- range include "bedside.pods" . | fromYamlArray }}
{{- $_ := set . "root" $ }}
{{- if .job }}
{{- $arguments := list "migrate" .service }}
{{- if has "pack" .uses }}
  {{- $pack := $.Values.pack }}
  {{- $folder := $pack.path | default (empty $pack.existingClaim | ternary "" "/pack") }}
  {{- $arguments = list "pack" "ensure" $folder "--by=helm" (print "--approved-by=" (trim $pack.approvedBy)) | compact }}
{{- end }}
---
apiVersion: batch/v1
kind: Job
metadata:
  {{- include "bedside.metadata" . | nindent 2 }}
  annotations:
    {{- include "bedside.hook" . | nindent 4 }}
    {{- /* Last, so that a failed migration leaves the active release alone. */}}
    helm.sh/hook-weight: {{ has "pack" .uses | ternary 1 0 | quote }}
    helm.sh/hook-delete-policy: before-hook-creation
spec:
  backoffLimit: 2
  ttlSecondsAfterFinished: 86400
  template:
    metadata:
      labels:
        {{- include "bedside.selector" . | nindent 8 }}
    spec:
      {{- include "bedside.podSpec" . | nindent 6 }}
      restartPolicy: Never
      containers:
        - name: {{ .name }}
          args: {{ toJson $arguments }}
          {{- include "bedside.container" . | nindent 10 }}
{{- end }}
{{- end }}
