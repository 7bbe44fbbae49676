{{- range $name := list "patients" "staff" }}
{{- $surface := dict "root" $ "name" $name }}
{{- $ingress := get $.Values.ingress $name }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "bedside.metadata" $surface | nindent 2 }}
spec:
  selector:
    {{- include "bedside.selector" (dict "root" $ "name" "gateway") | nindent 4 }}
  ports:
    - {name: http, port: 80, targetPort: {{ $name }}}
{{- if $ingress.enabled }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "bedside.metadata" $surface | nindent 2 }}
  {{- with $ingress.annotations }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  {{- with $ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  tls:
    - hosts: [{{ quote $ingress.host }}]
      {{- with $ingress.tlsSecret }}
      secretName: {{ quote . }}
      {{- end }}
  rules:
    - host: {{ quote $ingress.host }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: {{ include "bedside.name" $surface }}
                port: {name: http}
{{- end }}
{{- end }}
