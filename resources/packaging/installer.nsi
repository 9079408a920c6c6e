; The Windows installer. package.py defines VERSION, FROZEN (the program's folder), SIZE_KB, ICON and OUTPUT.
Unicode true
; Debian's NSIS can make a 64-bit installer, which Wine runs without its 32-bit half. The Windows NSIS cannot.
!if /FileExists "${NSISDIR}/Stubs/zlib-amd64-unicode"
  Target amd64-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user

!include LogicLib.nsh
!include MUI2.nsh

!define PROGRAM "$INSTDIR\BayesCanvas.exe"
!define CLASSES "Software\Classes"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\BayesCanvas"

Name "Bayes Canvas"
OutFile "${OUTPUT}"
BrandingText "Bayes Canvas ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\BayesCanvas"
; An upgrade goes where the last installation went.
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Bayes Canvas"
VIAddVersionKey /LANG=0 FileDescription "Bayes Canvas"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "Bayes Canvas"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(FilesStay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The system's language chooses among these, and the first serves for any other.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE PortugueseBR
!insertmacro MUI_LANGUAGE Spanish

!macro Text NAME ENGLISH PORTUGUESE SPANISH
  LangString ${NAME} ${LANG_ENGLISH} "${ENGLISH}"
  LangString ${NAME} ${LANG_PORTUGUESEBR} "${PORTUGUESE}"
  LangString ${NAME} ${LANG_SPANISH} "${SPANISH}"
!macroend
!insertmacro Text Welcome \
  "Bayes Canvas will be installed for you alone, with no need for an administrator. An earlier version is replaced." \
  "O Bayes Canvas será instalado só para você, sem precisar de um administrador. Uma versão anterior será substituída." \
  "Bayes Canvas se instalará solo para usted, sin necesidad de un administrador. Si hay una versión anterior, se reemplazará."
!insertmacro Text FilesStay \
  "Bayes Canvas will be removed. Your scenes, lessons, settings and safety copies stay." \
  "O Bayes Canvas será removido. Suas cenas, lições, configurações e cópias de segurança serão mantidas." \
  "Se quitará Bayes Canvas. Sus escenas, lecciones, ajustes y copias de seguridad se conservarán."
!insertmacro Text StillOpen \
  "Bayes Canvas is open. Save your work, close it, and try again." \
  "O Bayes Canvas está aberto. Salve seu trabalho, feche-o e tente de novo." \
  "Bayes Canvas está abierto. Guarde su trabajo, ciérrelo y vuelva a intentarlo."
!insertmacro Text Scene "Bayes Canvas scene" "Cena do Bayes Canvas" "Escena de Bayes Canvas"
!insertmacro Text Lesson "Bayes Canvas lesson" "Lição do Bayes Canvas" "Lección de Bayes Canvas"

; A running program cannot be opened for writing. In silent mode the installer then ends with status 2.
!macro RequireClosed FILE
  ${DoWhile} ${FileExists} "${FILE}"
    ClearErrors
    FileOpen $0 "${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Only what was installed goes, since users may have saved their own files beside it.
!macro RemoveProgram
  !insertmacro RequireClosed "${PROGRAM}"
  !insertmacro RequireClosed "$INSTDIR\bayescanvas-cli.exe"
  ${If} ${FileExists} "$INSTDIR\_internal\bayescanvas_resources\*.*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "${PROGRAM}"
  Delete "$INSTDIR\bayescanvas-cli.exe"
  Delete "$INSTDIR\NOTICES.txt"
!macroend

!macro Associate SUFFIX KIND
  WriteRegStr HKCU "${CLASSES}\${SUFFIX}" "" "BayesCanvas.${KIND}"
  WriteRegStr HKCU "${CLASSES}\BayesCanvas.${KIND}" "" "$(${KIND})"
  WriteRegStr HKCU "${CLASSES}\BayesCanvas.${KIND}\DefaultIcon" "" '"${PROGRAM}",0'
  WriteRegStr HKCU "${CLASSES}\BayesCanvas.${KIND}\shell\open\command" "" '"${PROGRAM}" "%1"'
!macroend

!macro Dissociate SUFFIX KIND
  DeleteRegKey HKCU "${CLASSES}\BayesCanvas.${KIND}"
  ReadRegStr $0 HKCU "${CLASSES}\${SUFFIX}" ""
  ${If} $0 == "BayesCanvas.${KIND}"
    DeleteRegKey HKCU "${CLASSES}\${SUFFIX}"
  ${EndIf}
!macroend

!macro RefreshIcons
  ; SHCNE_ASSOCCHANGED
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FROZEN}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  ; The shortcut, and the last page's Run, start in this folder.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Bayes Canvas.lnk" "${PROGRAM}"
  !insertmacro Associate .bayes Scene
  !insertmacro Associate .bayeslesson Lesson
  !insertmacro RefreshIcons

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Bayes Canvas"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${SIZE_KB}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Bayes Canvas.lnk"
  !insertmacro Dissociate .bayes Scene
  !insertmacro Dissociate .bayeslesson Lesson
  !insertmacro RefreshIcons
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
