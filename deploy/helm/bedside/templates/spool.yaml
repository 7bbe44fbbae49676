{{- if not .Values.spool.existingClaim }}
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  {{- include "bedside.metadata" (dict "root" . "name" "spool") | nindent 2 }}
  annotations:
    {{- /* It may hold the only copy of a crisis. */}}
    helm.sh/resource-policy: keep
spec:
  accessModes: [{{ .Values.spool.accessMode }}]
  {{- with .Values.spool.storageClass }}
  storageClassName: {{ quote . }}
  {{- end }}
  resources:
    requests:
      storage: {{ quote .Values.spool.size }}
{{- end }}
