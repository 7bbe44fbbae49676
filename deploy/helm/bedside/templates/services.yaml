{{- range include "bedside.pods" . | fromYamlArray }}
{{- $_ := set . "root" $ }}
{{- if not .job }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "bedside.metadata" . | nindent 2 }}
spec:
  {{- /* Headless: behind one virtual address, all of a gateway's calls would go to one pod. */}}
  clusterIP: None
  selector:
    {{- include "bedside.selector" . | nindent 4 }}
  ports:
    - {name: metrics, port: 9100, targetPort: metrics}
    {{- if has "grpc" .uses }}
    - {name: grpc, port: 50051, targetPort: grpc}
    {{- end }}
{{- end }}
{{- end }}
