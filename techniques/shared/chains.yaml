title: Chains and loops
