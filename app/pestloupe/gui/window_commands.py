"""The table of commands that work on every screen."""

from collections.abc import Callable

from pestloupe.domain.text import tr
from pestloupe.gui.commands import Command, Menu
from pestloupe.gui.late import when_imported
from pestloupe.gui.shell import Shell


def window_commands(shell: Shell) -> list[Command]:
    def late(function: str) -> Callable[[], object]:
        """`module:function` in this package, imported on first use and called with the shell."""
        name = f"pestloupe.gui.{function}"
        return lambda: when_imported(shell.operations, name, lambda show: show(shell))

    def job(section: int, name: str, title: str, function: str, icon: str, *keys: str) -> Command:
        return Command(name, title, late(f"jobs.{function}"), keys, icon, Menu.FILE, section)

    file, edit = Menu.FILE, Menu.EDIT
    return [
        Command(
            "add-photos",
            tr("Add photos or recordings…"),
            late("adding:choose_photos"),
            ("Ctrl+O",),
            "image",
            file,
        ),
        Command(
            "add-folder",
            tr("Add a folder…"),
            late("adding:choose_folder"),
            ("Ctrl+Shift+O",),
            "folder-open",
            file,
        ),
        job(2, "report", tr("Report…"), "report:show_report", "file-pdf", "Ctrl+P"),
        job(3, "import", tr("Import…"), "importing:show_import", "download-simple", "Ctrl+I"),
        job(3, "export", tr("Export…"), "exporting:show_export", "export", "Ctrl+E"),
        job(3, "bundle", tr("Bundle work…"), "bundling:show_bundle", "package", "Ctrl+Shift+U"),
        job(3, "merge", tr("Merge a bundle…"), "merging:show_merge", "git-merge", "Ctrl+M"),
        job(4, "carry-over", tr("Carry lessons over…"), "comparing:show_carry_over", "student"),
        job(4, "check", tr("Check the workspace"), "safety:check", "shield-check", "Ctrl+Shift+K"),
        job(4, "backup", tr("Back up…"), "safety:show_backup", "hard-drives", "Ctrl+Shift+B"),
        job(4, "restore", tr("Restore a backup…"), "safety:show_restore", "lifebuoy"),
        Command("undo", tr("Undo"), late("undoing:undo"), ("Ctrl+Z",), "arrow-u-up-left", edit),
        Command(
            "redo",
            tr("Redo"),
            late("undoing:redo"),
            ("Ctrl+Shift+Z", "Ctrl+Y"),
            "arrow-u-up-right",
            edit,
        ),
        Command(
            "edit-history",
            tr("History of edits…"),
            late("jobs.edit_history:show_edit_history"),
            ("Ctrl+Shift+H",),
            "clock-counter-clockwise",
            edit,
            section=1,
        ),
        Command(
            "descriptions",
            tr("Descriptions of taxa…"),
            late("descriptions:show_descriptions"),
            ("Ctrl+D",),
            "chat-text",
            edit,
            section=1,
        ),
        Command(
            "manual",
            tr("Manual"),
            late("manual:show_manual"),
            ("Shift+F1",),
            "book-open",
            Menu.HELP,
        ),
        Command(
            "log",
            tr("Open the log's folder"),
            late("unexpected:open_log_folder"),
            menu=Menu.HELP,
            section=1,
        ),
        Command(
            "about",
            tr("About Pestloupe"),
            late("about:show_about"),
            (),
            "info",
            Menu.HELP,
            section=1,
        ),
    ]
