# The providers' own plugins, which reconcile fetches when a source needs one.

locals {
  has_plugins     = var.provider_plugins != null
  plugin_programs = try(var.provider_plugins.programs, {})
  plugin_folder   = trimprefix(try(var.provider_plugins.url, ""), "s3://")

  # An object is named by its checksum, so an upload never changes what a running deployment reads.
  plugin_object_arns = distinct([
    for program in local.plugin_programs : "arn:${local.partition}:s3:::${local.plugin_folder}${program.sha256}.tfplugin"
  ])
  plugins_mb = ceil(sum(concat([0], [
    for program in distinct([for program in local.plugin_programs : [program.sha256, program.bytes]]) : tonumber(program[1])
  ])) / 1048576)

  # 1769 MB buys one whole CPU, and a new account allows no more than 3008.
  default_memory_mb = local.has_plugins ? min(max(1024 + local.plugins_mb, 1769), 3008) : 1024
  storage_mb        = coalesce(var.reconcile_storage_mb, min(512 + local.plugins_mb, 10240))

  plugin_environment = merge(
    # One by one, or even an empty map would hide the whole environment from the plan.
    { for name in nonsensitive(keys(var.plugin_environment_variables)) : name => var.plugin_environment_variables[name] },
    local.has_plugins ? { TRUEDRIFT_PLUGINS = jsonencode(var.provider_plugins) } : {},
  )
}

resource "aws_iam_role_policy_attachment" "plugins" {
  count      = length(var.plugin_policy_arns)
  role       = aws_iam_role.function["reconcile"].name
  policy_arn = var.plugin_policy_arns[count.index]
}
