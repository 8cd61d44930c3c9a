"""A contract for import-linter, whose own can forbid a list of packages but not all the rest."""

import sys

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output


class StandardLibraryOnly(Contract):
    """The `package` imports only itself and the standard library."""

    package = fields.StringField()

    def check(self, graph: ImportGraph, verbose: bool) -> ContractCheck:
        own = {str(self.package), *graph.find_descendants(str(self.package))}
        allowed = own | sys.stdlib_module_names
        imports = ((module, other) for module in own for other in graph.find_modules_directly_imported_by(module))
        strays = sorted(f"{module} -> {other}" for module, other in imports if other not in allowed)
        return ContractCheck(kept=not strays, metadata={"strays": strays})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for stray in check.metadata["strays"]:
            output.print_error(stray)
