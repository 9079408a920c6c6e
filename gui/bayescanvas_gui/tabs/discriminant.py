"""The Analysis tab: one table or figure at a time of a whole discriminant analysis."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QMimeData, QSignalBlocker
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox

from bayescanvas.core.language import msg, tr
from bayescanvas.core.problems import Note
from bayescanvas.documents.blocks import ReportTable
from bayescanvas.documents.clipboard import clipboard_table
from bayescanvas.plot.description import Figure
from bayescanvas.scene import edits
from bayescanvas.studies.discriminant.arrows import with_arrows
from bayescanvas.studies.discriminant.figure import TopicResult
from bayescanvas.studies.discriminant.logistic import can_switch_to_logistic, with_plain_logistic
from bayescanvas.studies.discriminant.topics import SECTIONS, TOPICS
from bayescanvas.studies.registry import StudyResult
from bayescanvas_gui.panels.view_bar import AllFeaturesButton
from bayescanvas_gui.tabs.study_tab import StudyTab
from bayescanvas_gui.widgets.plain import ComboBox


class DiscriminantTab(StudyTab[TopicResult]):
    def setup_ui(self) -> None:
        self._offered: list[list[str]] = []
        self.picker = ComboBox(maxVisibleItems=32, minimumContentsLength=28)
        self.picker.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.picker.setAccessibleName(tr("Table"))
        self.picker.currentIndexChanged.connect(self._on_topic_chosen)
        self.bar.addWidget(self.picker)
        self.copy_button = self.add_button(
            tr("Copy"), self._copy, hint=tr("Copy the table, for Word or Excel")
        )
        hint = tr("Fit the model on the selected features alone")
        self.apply_button = self.add_button(tr("Apply selection"), self._apply, hint=hint)
        hint = tr("Draw the arrows on the canvas, where there is more room")
        self.arrows_button = self.add_button(tr("Show on the canvas"), self._show_arrows, hint=hint)
        text = tr("Use logistic regression with no penalty")
        switch = partial(self.document.edit, tr("Method"), with_plain_logistic)
        self.logistic_button = self.add_button(text, switch)
        self.bar.addWidget(AllFeaturesButton(self.document, self))

    def refresh(self) -> None:
        scene, picker = self.document.scene, self.picker
        sections = [
            [topic for topic in topics if topic.applies_to(scene) and not topic.report_only]
            for topics in SECTIONS.values()
        ]
        if (offered := [[topic.name for topic in topics] for topics in sections]) != self._offered:
            self._offered, current = offered, picker.currentData()
            with QSignalBlocker(picker):
                picker.clear()
                for topics in sections:
                    if picker.count():
                        picker.insertSeparator(picker.count())
                    for topic in topics:
                        picker.addItem(str(topic.title), topic.name)
                picker.setCurrentIndex(max(picker.findData(current), 0) if current else 0)
        needs_method = TOPICS[picker.currentData()].capability is not None
        self.logistic_button.setVisible(needs_method and can_switch_to_logistic(scene))
        super().refresh()

    def options(self) -> tuple[str]:
        return (self.picker.currentData(),)

    def screen_figure(self, result: StudyResult[TopicResult]) -> Figure:
        """The picker stands for the title, unless the title says more. Charts fill the wide, low tab."""
        figure = result.figure.map_charts(lambda chart: replace(chart, same_scale=False))
        return replace(figure, title="") if self.picker.findText(figure.title) >= 0 else figure

    def show_result(self, result: StudyResult[TopicResult] | None) -> None:
        super().show_result(result)
        selected = result.data.selected if result else ()
        self.copy_button.setEnabled(result is not None and isinstance(result.data.block, ReportTable))
        self.arrows_button.setVisible(result is not None and self.picker.currentData() == "plane")
        self.apply_button.setVisible(bool(selected))
        self.apply_button.setEnabled(result is not None and set(selected) != set(result.scene.model_features))

    def _on_topic_chosen(self) -> None:
        # The last table must not stand, or be copied, under the new title.
        self._clear()
        self.refresh()

    def _copy(self) -> None:
        if self.result and isinstance(table := self.result.data.block, ReportTable):
            self.tasks.run(tr("Copying…"), partial(clipboard_table, table), self._on_copied)

    def _on_copied(self, forms: tuple[str, str]) -> None:
        content = QMimeData()
        content.setHtml(forms[0])
        content.setText(forms[1])
        QGuiApplication.clipboard().setMimeData(content)
        self.document.confirm(Note(msg("The table is on the clipboard.")))

    def _show_arrows(self) -> None:
        self.document.edit(tr("Features as arrows"), with_arrows)

    def _apply(self) -> None:
        if self.result and self.result.scene is self.document.scene:
            self.document.edit(tr("Apply selection"), edits.select_features, self.result.data.selected)
