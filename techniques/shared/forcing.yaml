title: Forcing chains and nets
