title: Wings
pivot: Look at {pivot}, which can only be {digits:or}.
pincer: If it is {taken}, then {cell}, which sees it and can only be {digits:or}, must be {digit}.
pincer/brief: If it is {taken}, then {cell} ({digits:or}) must be {digit}.
