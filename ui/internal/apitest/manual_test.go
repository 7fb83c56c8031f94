package apitest

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const manualPage = "docs/contributing.md"

var (
	// goBlock captures a block of Go, and then the paragraph that follows the block.
	goBlock = regexp.MustCompile("(?ms)^```go\n(.*?)^```\n+(.*?)(?:\n\n|\\z)")
	// modEditLine captures the flags of a "go mod edit" command, up to the path of the clone.
	modEditLine = regexp.MustCompile(`(?m)^go mod edit (-require \S+ -replace \S+=)\S+$`)
	// outputComment captures the comment that says what a call of fmt.Println prints.
	outputComment = regexp.MustCompile(`(?m)fmt\.Println\(.*\) // (.+)$`)
	// packageSpan captures a span of code that holds nothing but a package's folder.
	packageSpan = regexp.MustCompile("`([a-z/]+)`")
)

// TestManualsProgramRunsInAModuleOfItsOwn follows the manual's instructions for using the engines, as a reader would.
func TestManualsProgramRunsInAModuleOfItsOwn(t *testing.T) {
	if _, err := exec.LookPath("go"); err != nil {
		t.Skip("the test was built on another system, and this one has no Go: ", err)
	}
	clone, err := filepath.Abs(filepath.Join("..", "..", ".."))
	if err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(filepath.Join(clone, manualPage))
	if err != nil {
		t.Fatal(err)
	}
	page := strings.ReplaceAll(string(data), "\r\n", "\n")
	block := onlyMatch(t, goBlock, page)
	program, nextParagraph := block[1], block[2]
	want := onlyMatch(t, outputComment, program)[1] + "\n"
	editFlags := strings.Fields(onlyMatch(t, modEditLine, page)[1])
	editFlags[len(editFlags)-1] += clone

	module := t.TempDir()
	runGo(t, module, "mod", "init", "example")
	runGo(t, module, append([]string{"mod", "edit"}, editFlags...)...)
	writeFile(t, filepath.Join(module, "main.go"), program)
	// Tidying also looks for the modules that the engines' own tests import. The flag -e lets it go on
	// where those are not in the module cache, and the build still fails if the program needs anything.
	runGo(t, module, "mod", "tidy", "-e")
	if got := runGo(t, module, "run", "."); got != want {
		t.Errorf("the program prints %q, but %s says %q", got, manualPage, want)
	}

	var named []string
	imports := "package main\n\n"
	for _, span := range packageSpan.FindAllStringSubmatch(nextParagraph, -1) {
		named = append(named, span[1])
		imports += `import _ "arcade/` + span[1] + `"` + "\n"
	}
	for _, engine := range engines {
		if !slices.Contains(named, engine) && !strings.Contains(program, `"arcade/`+engine+`"`) {
			t.Errorf("%s names %s neither in the program nor in the paragraph after it", manualPage, engine)
		}
	}
	writeFile(t, filepath.Join(module, "imports.go"), imports)
	runGo(t, module, "build", ".")
}

// onlyMatch returns the submatches of a pattern that must occur exactly once in some text of the manual.
func onlyMatch(t *testing.T, pattern *regexp.Regexp, text string) []string {
	t.Helper()
	matches := pattern.FindAllStringSubmatch(text, -1)
	if len(matches) != 1 {
		t.Fatalf("%s has %d matches of %q, want 1", manualPage, len(matches), pattern)
	}
	return matches[0]
}

// runGo runs the go command in dir, without the network, and returns its standard output.
func runGo(t *testing.T, dir string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "GOPROXY=off", "GOSUMDB=off", "GOWORK=off", "GOFLAGS=-buildvcs=false")
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", strings.Join(args, " "), err, &stderr)
	}
	return string(stdout)
}

func writeFile(t *testing.T, path, contents string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(contents), 0o600); err != nil {
		t.Fatal(err)
	}
}
