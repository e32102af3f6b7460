# No node joins the cluster, so nothing here waits for a pod or a load balancer.

resource "random_password" "session" {
  length  = 24
  special = false
}

resource "terraform_data" "release" {
  input = "2026.1"
}

resource "kubernetes_namespace_v1" "shop" {
  metadata {
    name   = "shop"
    labels = { team = "shop", "pod-security.kubernetes.io/enforce" = "baseline" }
  }
}

locals {
  namespace = kubernetes_namespace_v1.shop.metadata[0].name
}

resource "kubernetes_config_map_v1" "settings" {
  metadata {
    name      = "settings"
    namespace = local.namespace
  }
  data = {
    colour        = "blue"
    "limits.json" = jsonencode({ carts = 5, items = 100 })
  }
  lifecycle {
    ignore_changes = [data["banner"]]
  }
}

resource "kubernetes_config_map_v1_data" "settings" {
  metadata {
    name      = kubernetes_config_map_v1.settings.metadata[0].name
    namespace = local.namespace
  }
  data          = { banner = "on" }
  field_manager = "marketing"
}

resource "kubernetes_config_map_v1" "doomed" {
  metadata {
    name      = "doomed"
    namespace = local.namespace
  }
  data = { colour = "grey" }
}

resource "kubernetes_config_map_v1_data" "doomed" {
  metadata {
    name      = kubernetes_config_map_v1.doomed.metadata[0].name
    namespace = local.namespace
  }
  data = { banner = "on" }
}

resource "kubernetes_secret_v1" "database" {
  metadata {
    name      = "database"
    namespace = local.namespace
  }
  data = { dsn = "planted-old-dsn", session = random_password.session.result }
}

resource "kubernetes_service_account_v1" "web" {
  metadata {
    name      = "web"
    namespace = local.namespace
  }
  automount_service_account_token = false
}

resource "kubernetes_role_v1" "reader" {
  metadata {
    name      = "reader"
    namespace = local.namespace
  }
  rule {
    api_groups = [""]
    resources  = ["pods", "configmaps"]
    verbs      = ["get", "list"]
  }
  rule {
    api_groups = ["apps"]
    resources  = ["deployments"]
    verbs      = ["get"]
  }
}

resource "kubernetes_role_binding_v1" "readers" {
  metadata {
    name      = "readers"
    namespace = local.namespace
  }
  role_ref {
    api_group = "rbac.authorization.k8s.io"
    kind      = "Role"
    name      = kubernetes_role_v1.reader.metadata[0].name
  }
  subject {
    kind      = "ServiceAccount"
    name      = kubernetes_service_account_v1.web.metadata[0].name
    namespace = local.namespace
  }
  subject {
    kind = "Group"
    name = "support"
  }
}

resource "kubernetes_cluster_role_v1" "auditor" {
  metadata {
    name   = "auditor"
    labels = { "example.com/aggregate-to-monitoring" = "true" }
  }
  rule {
    api_groups = [""]
    resources  = ["nodes", "namespaces"]
    verbs      = ["get", "list", "watch"]
  }
}

resource "kubernetes_cluster_role_v1" "monitoring" {
  metadata {
    name = "monitoring"
  }
  aggregation_rule {
    cluster_role_selectors {
      match_labels = { "example.com/aggregate-to-monitoring" = "true" }
    }
  }
}

resource "kubernetes_cluster_role_binding_v1" "auditors" {
  metadata {
    name = "auditors"
  }
  role_ref {
    api_group = "rbac.authorization.k8s.io"
    kind      = "ClusterRole"
    name      = kubernetes_cluster_role_v1.auditor.metadata[0].name
  }
  subject {
    kind = "User"
    name = "alice"
  }
  subject {
    kind = "User"
    name = "bob"
  }
}

resource "kubernetes_deployment_v1" "web" {
  for_each = toset(["web", "worker", "scaled"])
  metadata {
    name      = each.key
    namespace = local.namespace
  }
  spec {
    replicas = 2
    selector {
      match_labels = { app = each.key }
    }
    template {
      metadata {
        labels = { app = each.key }
      }
      spec {
        service_account_name = kubernetes_service_account_v1.web.metadata[0].name
        container {
          name  = "app"
          image = "shop/app:1.0"
          port {
            container_port = 8080
          }
          env {
            name  = "UPSTREAM"
            value = "planted-old-upstream"
          }
          resources {
            requests = { cpu = "0.1", memory = "64Mi" }
            limits   = { cpu = "1000m", memory = "0.5Gi" }
          }
          readiness_probe {
            http_get {
              path = "/ready"
              port = 8080
            }
          }
        }
      }
    }
  }
  wait_for_rollout = false
}

resource "kubernetes_horizontal_pod_autoscaler_v2" "scaled" {
  metadata {
    name      = "scaled"
    namespace = local.namespace
  }
  spec {
    min_replicas = 2
    max_replicas = 6
    scale_target_ref {
      api_version = "apps/v1"
      kind        = "Deployment"
      name        = kubernetes_deployment_v1.web["scaled"].metadata[0].name
    }
    metric {
      type = "Resource"
      resource {
        name = "cpu"
        target {
          type                = "Utilization"
          average_utilization = 70
        }
      }
    }
  }
}

resource "kubernetes_stateful_set_v1" "queue" {
  metadata {
    name      = "queue"
    namespace = local.namespace
  }
  spec {
    service_name = "queue"
    replicas     = 1
    selector {
      match_labels = { app = "queue" }
    }
    template {
      metadata {
        labels = { app = "queue" }
      }
      spec {
        container {
          name  = "queue"
          image = "shop/queue:3"
          volume_mount {
            name       = "data"
            mount_path = "/data"
          }
        }
      }
    }
    volume_claim_template {
      metadata {
        name = "data"
      }
      spec {
        access_modes = ["ReadWriteOnce"]
        resources {
          requests = { storage = "1Gi" }
        }
      }
    }
  }
  wait_for_rollout = false
}

resource "kubernetes_daemon_set_v1" "agent" {
  metadata {
    name      = "agent"
    namespace = local.namespace
  }
  spec {
    selector {
      match_labels = { app = "agent" }
    }
    template {
      metadata {
        labels = { app = "agent" }
      }
      spec {
        container {
          name  = "agent"
          image = "shop/agent:7"
          security_context {
            read_only_root_filesystem = true
          }
        }
      }
    }
  }
  wait_for_rollout = false
}

resource "kubernetes_job_v1" "migrate" {
  metadata {
    name      = "migrate"
    namespace = local.namespace
  }
  spec {
    template {
      metadata {}
      spec {
        restart_policy = "Never"
        container {
          name    = "migrate"
          image   = "shop/app:1.0"
          command = ["migrate", "--all"]
        }
      }
    }
  }
  wait_for_completion = false
}

resource "kubernetes_cron_job_v1" "report" {
  metadata {
    name      = "report"
    namespace = local.namespace
  }
  spec {
    schedule = "0 3 * * *"
    job_template {
      metadata {}
      spec {
        template {
          metadata {}
          spec {
            restart_policy = "OnFailure"
            container {
              name  = "report"
              image = "shop/app:1.0"
            }
          }
        }
      }
    }
  }
}

resource "kubernetes_service_v1" "web" {
  for_each = { web = "ClusterIP", edge = "LoadBalancer" }
  metadata {
    name      = each.key
    namespace = local.namespace
  }
  spec {
    type     = each.value
    selector = { app = "web" }
    port {
      name        = "http"
      port        = 80
      target_port = 8080
    }
    port {
      name = "metrics"
      port = 9090
    }
  }
  wait_for_load_balancer = false
}

resource "kubernetes_ingress_v1" "web" {
  metadata {
    name      = "web"
    namespace = local.namespace
  }
  spec {
    rule {
      host = "shop.example.com"
      http {
        path {
          path      = "/"
          path_type = "Prefix"
          backend {
            service {
              name = "web"
              port {
                number = 80
              }
            }
          }
        }
      }
    }
    tls {
      hosts       = ["shop.example.com"]
      secret_name = "web-tls"
    }
  }
}

resource "kubernetes_network_policy_v1" "queue" {
  metadata {
    name      = "queue"
    namespace = local.namespace
  }
  spec {
    policy_types = ["Ingress", "Egress"]
    pod_selector {
      match_labels = { app = "queue" }
    }
    ingress {
      from {
        ip_block {
          cidr = "10.1.0.0/16"
        }
      }
      from {
        pod_selector {
          match_labels = { app = "web" }
        }
      }
      ports {
        port = 5672
      }
    }
  }
}

resource "kubernetes_resource_quota_v1" "shop" {
  metadata {
    name      = "shop"
    namespace = local.namespace
  }
  spec {
    hard = { pods = 50, "requests.storage" = "100Gi" }
  }
}

resource "kubernetes_limit_range_v1" "shop" {
  metadata {
    name      = "shop"
    namespace = local.namespace
  }
  spec {
    limit {
      type            = "Container"
      default         = { cpu = "500m", memory = "256Mi" }
      default_request = { cpu = "100m", memory = "64Mi" }
    }
  }
}

resource "kubernetes_pod_disruption_budget_v1" "web" {
  metadata {
    name      = "web"
    namespace = local.namespace
  }
  spec {
    max_unavailable = "1"
    selector {
      match_labels = { app = "web" }
    }
  }
}

resource "kubernetes_storage_class_v1" "fast" {
  metadata {
    name = "fast"
  }
  storage_provisioner    = "disks.example.com"
  reclaim_policy         = "Retain"
  allow_volume_expansion = true
  parameters             = { type = "ssd" }
}

resource "kubernetes_persistent_volume_claim_v1" "uploads" {
  metadata {
    name      = "uploads"
    namespace = local.namespace
    labels    = { backup = "daily" }
  }
  spec {
    access_modes       = ["ReadWriteOnce"]
    storage_class_name = kubernetes_storage_class_v1.fast.metadata[0].name
    resources {
      requests = { storage = "2Gi" }
    }
  }
  wait_until_bound = false
}

resource "kubernetes_persistent_volume_v1" "archive" {
  metadata {
    name = "archive"
  }
  spec {
    access_modes                     = ["ReadWriteOnce"]
    capacity                         = { storage = "10Gi" }
    storage_class_name               = "archive"
    persistent_volume_reclaim_policy = "Retain"
    persistent_volume_source {
      csi {
        driver        = "disks.example.com"
        volume_handle = "archive"
      }
    }
  }
}

resource "kubernetes_priority_class_v1" "urgent" {
  metadata {
    name = "urgent"
  }
  value = 1000
}

resource "kubernetes_manifest" "widget" {
  manifest = {
    apiVersion = "example.com/v1"
    kind       = "Widget"
    metadata   = { name = "widget", namespace = local.namespace }
    spec       = { size = 3, seed = sensitive("planted-old-widget") }
  }
}

resource "kubernetes_manifest" "doomed" {
  manifest = {
    apiVersion = "example.com/v1"
    kind       = "Widget"
    metadata   = { name = "doomed", namespace = local.namespace }
    spec       = { size = 1 }
  }
}

resource "kubernetes_manifest" "secret" {
  manifest = {
    apiVersion = "v1"
    kind       = "Secret"
    metadata   = { name = "signing", namespace = local.namespace }
    data       = { seed = base64encode("planted-old-seed") }
  }
}

resource "kubernetes_manifest" "deployment" {
  manifest = {
    apiVersion = "apps/v1"
    kind       = "Deployment"
    metadata   = { name = "search", namespace = local.namespace }
    spec = {
      replicas = 1
      selector = { matchLabels = { app = "search" } }
      template = {
        metadata = { labels = { app = "search" } }
        spec     = { containers = [{ name = "search", image = "shop/search:2" }] }
      }
    }
  }
}

resource "kubernetes_labels" "default" {
  api_version = "v1"
  kind        = "Namespace"
  metadata {
    name = "default"
  }
  labels = { owner = "platform" }
}

resource "kubernetes_labels" "shop" {
  api_version = "v1"
  kind        = "Namespace"
  metadata {
    name = local.namespace
  }
  labels = { cost = "retail" }
}

resource "kubernetes_annotations" "public" {
  api_version = "v1"
  kind        = "Namespace"
  metadata {
    name = "kube-public"
  }
  annotations = { "example.com/contact" = "platform" }
}
