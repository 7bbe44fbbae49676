{{- range include "bedside.pods" . | fromYamlArray }}
{{- $_ := set . "root" $ }}
{{- if not .job }}
{{- $replicas := .config.replicas }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "bedside.metadata" . | nindent 2 }}
spec:
  {{- if eq (int $replicas.min) (int $replicas.max) }}
  replicas: {{ $replicas.min }}
  {{- end }}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  minReadySeconds: 5
  selector:
    matchLabels:
      {{- include "bedside.selector" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "bedside.selector" . | nindent 8 }}
      {{- with .config.podAnnotations }}
      annotations: {{ toJson . }}
      {{- end }}
    spec:
      {{- include "bedside.podSpec" . | nindent 6 }}
      terminationGracePeriodSeconds: {{ add (include "bedside.drainSeconds" .) 60 }}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: {{ eq .name "safety" | ternary "DoNotSchedule" "ScheduleAnyway" }}
          {{- /* A node that is tainted, as a dead one is, must not hold back a replacement. */}}
          nodeTaintsPolicy: Honor
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels:
              {{- include "bedside.selector" . | nindent 14 }}
      containers:
        - name: {{ .name }}
          args: [run, {{ .name }}]
          {{- include "bedside.container" . | nindent 10 }}
          ports:
            - {name: metrics, containerPort: 9100}
            {{- if has "grpc" .uses }}
            - {name: grpc, containerPort: 50051}
            {{- else if has "gateway" .uses }}
            - {name: patients, containerPort: 8080}
            - {name: staff, containerPort: 8081}
            {{- end }}
          {{- /* Not gRPC probes: the kubelet has no certificate for mutual TLS. */}}
          startupProbe:
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 90
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            periodSeconds: 3
            timeoutSeconds: 3
          livenessProbe:
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "bedside.metadata" . | nindent 2 }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "bedside.selector" . | nindent 6 }}
{{- if lt (int $replicas.min) (int $replicas.max) }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  {{- include "bedside.metadata" . | nindent 2 }}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: {{ include "bedside.name" . }}}
  minReplicas: {{ $replicas.min }}
  maxReplicas: {{ $replicas.max }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: {{ $replicas.cpuPercent }}}
{{- end }}
{{- end }}
{{- end }}
