# For Compose, where a service's name resolves to every replica. The chart uses ServiceMonitors.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [rules.yml]

# Nobody hears a rule fire until this names your Alertmanager.
alerting:
  alertmanagers:
    - static_configs: [{targets: []}]

scrape_configs:
  - job_name: bedside
    dns_sd_configs:
      - names: [gateway, safety, retriever, clarifier, generator, reviewer, alerts, builder, worker]
        type: A
        port: 9100
        refresh_interval: 15s
    relabel_configs:
      - source_labels: [__meta_dns_name]
        target_label: job
        replacement: bedside-$1
