"""Generates the tables of facts that `truedrift_normalize::facts` reads."""
