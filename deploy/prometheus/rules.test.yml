# promtool test rules rules.test.yml
# Each rule is quiet through ten healthy minutes, with whatever might mislead it, and then fires.
rule_files: [rules.yml]
evaluation_interval: 1m
tests:
  - name: BedsideSafetyPathDown
    interval: 1m
    input_series:
      - {series: 'up{job="bedside-gateway"}', values: 1x60}
      - {series: 'up{job="bedside-gateway",instance="b"}', values: 0x60}
      - {series: 'up{job="bedside-safety"}', values: 1x9 0x50}
      - {series: 'up{job="bedside-alerts"}', values: 1x9 stale}
    alert_rule_test:
      - {eval_time: 9m, alertname: BedsideSafetyPathDown}
      - eval_time: 12m
        alertname: BedsideSafetyPathDown
        exp_alerts:
          - exp_labels: {severity: critical, job: bedside-safety}
            exp_annotations: {summary: "No replica of bedside-safety is up.", runbook: "docs/runbook.md#bedsidesafetypathdown"}
          - exp_labels: {severity: critical, job: bedside-alerts}
            exp_annotations: {summary: "No replica of bedside-alerts is up.", runbook: "docs/runbook.md#bedsidesafetypathdown"}
  - name: BedsideCanaryNotArriving
    interval: 1m
    input_series:
      - {series: 'bedside_canary_interval_seconds', values: 300x60}
      - {series: 'bedside_alerts_canary_timestamp_seconds', values: 0+60x9 540x50}
    alert_rule_test:
      - {eval_time: 9m, alertname: BedsideCanaryNotArriving}
      - eval_time: 24m
        alertname: BedsideCanaryNotArriving
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "No synthetic crisis has reached the pager for two intervals.", runbook: "docs/runbook.md#bedsidecanarynotarriving"}
  - name: BedsideCanaryNotFlagged
    interval: 1m
    input_series:
      - {series: 'bedside_canary_messages_total{instance="a",result="missed"}', values: 0x9 1x50}
      - {series: 'bedside_canary_messages_total{instance="b",result="held"}', values: 0 0 1x58}
      - {series: 'bedside_canary_messages_total{instance="c",result="failed"}', values: 0x9 1 2x49}
    alert_rule_test:
      - {eval_time: 9m, alertname: BedsideCanaryNotFlagged}
      - eval_time: 12m
        alertname: BedsideCanaryNotFlagged
        exp_alerts:
          - exp_labels: {severity: critical, instance: a}
            exp_annotations: {summary: "The canary of a does not get the crisis reply.", runbook: "docs/runbook.md#bedsidecanarynotflagged"}
          - exp_labels: {severity: critical, instance: c}
            exp_annotations: {summary: "The canary of c does not get the crisis reply.", runbook: "docs/runbook.md#bedsidecanarynotflagged"}
  - name: BedsideMessagesUnscreened
    interval: 1m
    input_series:
      - {series: 'bedside_turns_waiting_seconds{status="unscreened"}', values: 5x9 60+60x50}
      - {series: 'bedside_turns_waiting_seconds{status="rescreen"}', values: 900x60}
    alert_rule_test:
      - {eval_time: 9m, alertname: BedsideMessagesUnscreened}
      - eval_time: 12m
        alertname: BedsideMessagesUnscreened
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "A message has waited over 30 s to be screened.", runbook: "docs/runbook.md#bedsidemessagesunscreened"}
  - name: BedsideScreeningIncomplete
    interval: 1m
    input_series:
      - {series: 'bedside_safety_complete{job="bedside-safety",instance="a"}', values: 1x9 0x50}
    alert_rule_test:
      - {eval_time: 9m, alertname: BedsideScreeningIncomplete}
      - eval_time: 13m
        alertname: BedsideScreeningIncomplete
        exp_alerts:
          - exp_labels: {severity: critical, job: bedside-safety, instance: a}
            exp_annotations: {summary: "Safety at a screens with cues and rules alone.", runbook: "docs/runbook.md#bedsidescreeningincomplete"}
  - name: BedsideScreeningDegraded
    interval: 1m
    input_series:
      - {series: 'bedside_safety_degraded_total{failure="llm_timeout"}', values: 0x9 1+1x50}
      - {series: 'bedside_safety_degraded_total{failure="encoder"}', values: 0 1x59}
    alert_rule_test:
      - {eval_time: 9m, alertname: BedsideScreeningDegraded}
      - eval_time: 22m
        alertname: BedsideScreeningDegraded
        exp_alerts:
          - exp_labels: {severity: warning, failure: llm_timeout}
            exp_annotations: {summary: "Verdicts are given without a channel (llm_timeout).", runbook: "docs/runbook.md#bedsidescreeningdegraded"}
  - name: BedsideMessagesNotRecorded
    interval: 1m
    input_series:
      - {series: 'bedside_turns_unrecorded_total', values: 0x9 1x50}
    alert_rule_test:
      - {eval_time: 9m, alertname: BedsideMessagesNotRecorded}
      - eval_time: 11m
        alertname: BedsideMessagesNotRecorded
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "Neither the database nor the spool took a message.", runbook: "docs/runbook.md#bedsidemessagesnotrecorded"}
  - name: BedsideDatabaseDown
    interval: 1m
    input_series:
      - {series: 'bedside_database_up{owner="gateway"}', values: 1x9 0x50}
      - {series: 'bedside_database_up{owner="alerts"}', values: 1x60}
    alert_rule_test:
      - {eval_time: 9m, alertname: BedsideDatabaseDown}
      - eval_time: 12m
        alertname: BedsideDatabaseDown
        exp_alerts:
          - exp_labels: {severity: critical, owner: gateway}
            exp_annotations: {summary: "The gateway database does not answer.", runbook: "docs/runbook.md#bedsidedatabasedown"}
  - name: BedsideDatabaseDamaged
    interval: 1m
    input_series:
      - {series: 'bedside_database_damaged{owner="gateway"}', values: 0x9 1x50}
      - {series: 'bedside_database_damaged{owner="alerts"}', values: 0x60}
    alert_rule_test:
      - {eval_time: 9m, alertname: BedsideDatabaseDamaged}
      - eval_time: 12m
        alertname: BedsideDatabaseDamaged
        exp_alerts:
          - exp_labels: {severity: critical, owner: gateway}
            exp_annotations: {summary: "The gateway database is damaged, or its disk is failing.", runbook: "docs/runbook.md#bedsidedatabasedamaged"}
  - name: BedsideSpoolNotDraining
    interval: 1m
    input_series:
      - {series: 'bedside_spool_entries', values: 0 9 9 0x57}
      - {series: 'bedside_spool_unreadable', values: 0x9 1x50}
    alert_rule_test:
      - {eval_time: 9m, alertname: BedsideSpoolNotDraining}
      - eval_time: 21m
        alertname: BedsideSpoolNotDraining
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "Messages are stuck in a spool.", runbook: "docs/runbook.md#bedsidespoolnotdraining"}
  - name: BedsideOutboxStuck
    interval: 1m
    input_series:
      - {series: 'bedside_outbox_age_seconds', values: 2x9 90+60x50}
    alert_rule_test:
      - {eval_time: 9m, alertname: BedsideOutboxStuck}
      - eval_time: 12m
        alertname: BedsideOutboxStuck
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "An event has waited over a minute to leave the gateway.", runbook: "docs/runbook.md#bedsideoutboxstuck"}
  - name: BedsideConsumerBehind
    interval: 1m
    input_series:
      - {series: 'bedside_alerts_consumer_lag', values: 5x9 5000x50}
      - {series: 'bedside_alerts_events_total', values: 0+600x60}
    alert_rule_test:
      - {eval_time: 9m, alertname: BedsideConsumerBehind}
      - eval_time: 12m
        alertname: BedsideConsumerBehind
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "Events in Kafka are over a minute's work behind.", runbook: "docs/runbook.md#bedsideconsumerbehind"}
  - name: BedsideKafkaUnreadable
    interval: 1m
    input_series:
      - {series: 'bedside_alerts_kafka_contact_timestamp_seconds{instance="a"}', values: 0+60x9 540x50}
      - {series: 'bedside_alerts_kafka_contact_timestamp_seconds{instance="without-kafka"}', values: 0x60}
    alert_rule_test:
      - {eval_time: 9m, alertname: BedsideKafkaUnreadable}
      - eval_time: 14m
        alertname: BedsideKafkaUnreadable
        exp_alerts:
          - exp_labels: {severity: critical, instance: a}
            exp_annotations: {summary: "Alerts at a has lost Kafka.", runbook: "docs/runbook.md#bedsidekafkaunreadable"}
  - name: BedsidePagesNotDelivered
    interval: 1m
    input_series:
      - {series: 'bedside_alerts_oldest_undelivered_page_seconds', values: 3x9 150+60x50}
    alert_rule_test:
      - {eval_time: 9m, alertname: BedsidePagesNotDelivered}
      - eval_time: 11m
        alertname: BedsidePagesNotDelivered
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "A page has gone undelivered for over two minutes.", runbook: "docs/runbook.md#bedsidepagesnotdelivered"}
  - name: BedsideUrgentAlertUnacknowledged
    interval: 1m
    input_series:
      - {series: 'bedside_alerts_oldest_unacknowledged_seconds{urgency="emergency"}', values: 0x9 60+60x50}
      - {series: 'bedside_alerts_oldest_unacknowledged_seconds{urgency="urgent"}', values: 0+60x60}
      - {series: 'bedside_alerts_oldest_unacknowledged_seconds{urgency="routine"}', values: 9000x60}
    alert_rule_test:
      - {eval_time: 9m, alertname: BedsideUrgentAlertUnacknowledged}
      - eval_time: 17m
        alertname: BedsideUrgentAlertUnacknowledged
        exp_alerts:
          - exp_labels: {severity: critical, urgency: emergency}
            exp_annotations: {summary: "Nobody has acknowledged an emergency alert.", runbook: "docs/runbook.md#bedsideurgentalertunacknowledged"}
          - exp_labels: {severity: critical, urgency: urgent}
            exp_annotations: {summary: "Nobody has acknowledged an urgent alert.", runbook: "docs/runbook.md#bedsideurgentalertunacknowledged"}
  - name: BedsideDeadLetter
    interval: 1m
    input_series:
      - {series: 'bedside_alerts_events_total{outcome="dead_letter"}', values: 0x9 1x50}
      - {series: 'bedside_alerts_events_total{outcome="stored"}', values: 0+5x60}
    alert_rule_test:
      - {eval_time: 9m, alertname: BedsideDeadLetter}
      - eval_time: 11m
        alertname: BedsideDeadLetter
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "An event could not be read or stored.", runbook: "docs/runbook.md#bedsidedeadletter"}
  - name: BedsideTestPageOverdue
    interval: 1m
    input_series:
      - {series: 'bedside_alerts_test_page_timestamp_seconds{contact="urgent 1 (mail)"}', values: -93000x60}
      - {series: 'bedside_alerts_test_page_timestamp_seconds{contact="duty 1 (mail)"}', values: 0+60x60}
    alert_rule_test:
      - {eval_time: 9m, alertname: BedsideTestPageOverdue}
      - eval_time: 28m
        alertname: BedsideTestPageOverdue
        exp_alerts:
          - exp_labels: {severity: warning, contact: urgent 1 (mail)}
            exp_annotations: {summary: "No test page has reached urgent 1 (mail) for over a day.", runbook: "docs/runbook.md#bedsidetestpageoverdue"}
  - name: BedsideServiceDown
    interval: 1m
    input_series:
      - {series: 'up{job="bedside-retriever"}', values: 1x9 0x50}
      - {series: 'up{job="bedside-clarifier"}', values: 1x9 stale}
      - {series: 'up{job="bedside-generator"}', values: 1x60}
      - {series: 'up{job="bedside-reviewer"}', values: 1x60}
      - {series: 'up{job="bedside-builder"}', values: 1x60}
    alert_rule_test:
      - {eval_time: 9m, alertname: BedsideServiceDown}
      - eval_time: 16m
        alertname: BedsideServiceDown
        exp_alerts:
          - exp_labels: {severity: warning, job: bedside-retriever}
            exp_annotations: {summary: "No replica of bedside-retriever is up.", runbook: "docs/runbook.md#bedsideservicedown"}
          - exp_labels: {severity: warning, job: bedside-clarifier}
            exp_annotations: {summary: "No replica of bedside-clarifier is up.", runbook: "docs/runbook.md#bedsideservicedown"}
  - name: BedsidePatientsHeld
    interval: 1m
    input_series:
      - {series: 'bedside_turns_total{result="holding",synthetic="false"}', values: 0x9 10+10x50}
      - {series: 'bedside_turns_total{result="answer",synthetic="false"}', values: 0+10x60}
      - {series: 'bedside_turns_total{result="holding",synthetic="true"}', values: 0+900x60}
    alert_rule_test:
      - {eval_time: 9m, alertname: BedsidePatientsHeld}
      - eval_time: 17m
        alertname: BedsidePatientsHeld
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "Over 5% of patients' messages get the holding reply.", runbook: "docs/runbook.md#bedsidepatientsheld"}
  - name: BedsideScreeningSlow
    interval: 1m
    input_series:
      - {series: 'bedside_grpc_call_seconds_bucket{method="Screen",le="2.5"}', values: 0+60x9 540x50}
      - {series: 'bedside_grpc_call_seconds_bucket{method="Screen",le="5.0"}', values: 0+60x60}
      - {series: 'bedside_grpc_call_seconds_bucket{method="Screen",le="+Inf"}', values: 0+60x60}
    alert_rule_test:
      - {eval_time: 9m, alertname: BedsideScreeningSlow}
      - eval_time: 23m
        alertname: BedsideScreeningSlow
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "The p99 of screening is near the gateway's 5 s deadline.", runbook: "docs/runbook.md#bedsidescreeningslow"}
  - name: BedsideHttpErrors
    interval: 1m
    input_series:
      - {series: 'bedside_http_requests_total{status="500",route="/v1/screen"}', values: 0x9 10+10x50}
      - {series: 'bedside_http_requests_total{status="200",route="/v1/screen"}', values: 0+60x60}
      - {series: 'bedside_http_requests_total{status="503",route="/statusz"}', values: 0+60x60}
    alert_rule_test:
      - {eval_time: 9m, alertname: BedsideHttpErrors}
      - eval_time: 17m
        alertname: BedsideHttpErrors
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "Over 2% of API requests fail.", runbook: "docs/runbook.md#bedsidehttperrors"}
  - name: BedsideGrpcErrors
    interval: 1m
    input_series:
      - {series: 'bedside_grpc_calls_total{service="retriever",code="INTERNAL"}', values: 0x9 10+10x50}
      - {series: 'bedside_grpc_calls_total{service="retriever",code="OK"}', values: 0+60x60}
      - {series: 'bedside_grpc_calls_total{service="alerts",code="NOT_FOUND"}', values: 0+60x60}
    alert_rule_test:
      - {eval_time: 9m, alertname: BedsideGrpcErrors}
      - eval_time: 17m
        alertname: BedsideGrpcErrors
        exp_alerts:
          - exp_labels: {severity: warning, service: retriever}
            exp_annotations: {summary: "Over 2% of calls to retriever fail.", runbook: "docs/runbook.md#bedsidegrpcerrors"}
  - name: BedsideReleaseBehind
    interval: 1m
    input_series:
      - {series: 'bedside_gateway_release_behind', values: 0x9 1x50}
    alert_rule_test:
      - {eval_time: 9m, alertname: BedsideReleaseBehind}
      - eval_time: 21m
        alertname: BedsideReleaseBehind
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "A gateway is not using the active release.", runbook: "docs/runbook.md#bedsidereleasebehind"}
  - name: BedsideBuildFailed
    interval: 1m
    input_series:
      - {series: 'bedside_builder_tasks_total{task="embed",outcome="failed"}', values: 0x9 1x50}
      - {series: 'bedside_builder_builds_running', values: 0 1x59}
    alert_rule_test:
      - {eval_time: 9m, alertname: BedsideBuildFailed}
      - eval_time: 11m
        alertname: BedsideBuildFailed
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "A build failed, or has stopped making progress.", runbook: "docs/runbook.md#bedsidebuildfailed"}
  - name: BedsideOperatorNotices
    interval: 1m
    input_series:
      - {series: 'bedside_alerts_notices', values: 0x9 1x50}
    alert_rule_test:
      - {eval_time: 9m, alertname: BedsideOperatorNotices}
      - eval_time: 26m
        alertname: BedsideOperatorNotices
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "The alerts service has notices for the operator.", runbook: "docs/runbook.md#bedsideoperatornotices"}
  - name: A canary that is off raises nothing
    interval: 1m
    input_series:
      - {series: bedside_canary_interval_seconds, values: 0x60}
    alert_rule_test:
      - {eval_time: 50m, alertname: BedsideCanaryNotArriving}
  - name: A canary is missed even with no word from the alerts service
    interval: 1m
    input_series:
      - {series: bedside_canary_interval_seconds, values: 300x60}
    promql_expr_test:
      - expr: count(ALERTS{alertname="BedsideCanaryNotArriving",alertstate="firing"})
        eval_time: 20m
        exp_samples: [{value: 1}]
  - name: A build is stalled only once nothing is being embedded
    interval: 1m
    input_series:
      - {series: bedside_builder_builds_running, values: 1x90}
      - {series: bedside_builder_texts_embedded_total, values: 0+100x40 4000x49}
    alert_rule_test:
      - {eval_time: 45m, alertname: BedsideBuildFailed}
    promql_expr_test:
      - expr: count(ALERTS{alertname="BedsideBuildFailed",alertstate="firing"})
        eval_time: 80m
        exp_samples: [{value: 1}]
  - name: A morning's burst of check-ins is no fault until it lasts
    interval: 1m
    input_series:
      - {series: bedside_plans_due_seconds, values: 0+60x60}
    alert_rule_test:
      - {eval_time: 25m, alertname: BedsideCheckInsLate}
      - eval_time: 40m
        alertname: BedsideCheckInsLate
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "Check-ins have been due for over half an hour.", runbook: "docs/runbook.md#bedsidecheckinslate"}
  - name: LINE is failing once a message has waited for minutes, and its quota is low before it is spent
    interval: 1m
    input_series:
      - {series: bedside_delivery_age_seconds, values: 0+60x10}
      - {series: bedside_line_quota_left_ratio, values: 0.5x5 0.15x5}
    alert_rule_test:
      - {eval_time: 3m, alertname: BedsideLineFailing}
      - {eval_time: 3m, alertname: BedsideLineQuotaLow}
      - eval_time: 8m
        alertname: BedsideLineFailing
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "Messages are not getting to or from LINE.", runbook: "docs/runbook.md#bedsidelinefailing"}
      - eval_time: 8m
        alertname: BedsideLineQuotaLow
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "Less than a fifth of this month's LINE pushes is left.", runbook: "docs/runbook.md#bedsidelinequotalow"}
