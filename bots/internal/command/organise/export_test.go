package organise

import "testing"

func TestNamesStayTextInASpreadsheet(t *testing.T) {
	for name, want := range map[string]string{
		"Ann": "Ann", "ಅನು 2": "ಅನು 2", "Mark": "Mark", "Ann;Bob": "Ann;Bob", "": "",
		"=1+2": "'=1+2", "\t+1": "'+1", "-A1": "'-A1", "@SUM(1)": "'@SUM(1)", "＝1": "'＝1", "a;=1": "a;'=1", "a;; =1": "a;;'=1", "a\r\n=1": "a =1",
		"007": "'007", "1/2": "'1/2", "True": "'True", "March 1": "'March 1",
	} {
		if got := asText(name); got != want {
			t.Errorf("%q is written %q, want %q", name, got, want)
		}
	}
}
