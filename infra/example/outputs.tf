output "truedrift" {
  description = "The topic, the ledger, the functions and the queues."
  value       = module.truedrift
}
