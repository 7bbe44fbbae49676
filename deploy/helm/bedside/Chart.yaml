apiVersion: v2
name: bedside
description: A safety-aware dialogue system for people recovering from oral cancer surgery
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.29.0-0"
