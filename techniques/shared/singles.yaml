title: Singles
blocks-line: the {digit} in {holder} rules out {along}
blocks-cell: the {digit} in {holder} rules out {cells}
blocks-box: the {digit} in {holder} rules out {cells}
earlier: "{gone}"
last-gap: "{cell} is the only empty cell in {house}, which still needs {digit:a}. {placement}."
