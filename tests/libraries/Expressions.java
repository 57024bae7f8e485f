// test: jars parsington.jar jep.jar re2j.jar automaton.jar oro.jar
import com.google.re2j.Pattern;
import dk.brics.automaton.RegExp;
import org.apache.oro.text.perl.Perl5Util;
import org.nfunk.jep.JEP;
import org.scijava.parse.ExpressionParser;

/** Parsers of formulas, and three engines for regular expressions. */
public class Expressions {
    public static void main(String[] args) throws Exception {
        System.out.println(new ExpressionParser().parsePostfix("a + f(2.5, 'x') * -3"));
        JEP formula = new JEP();
        formula.addStandardFunctions();
        formula.addVariable("x", 3);
        formula.parseExpression("sqrt(x * x + 16) / 2");
        System.out.println(formula.getValue());
        System.out.println(Pattern.compile("(?i)(\\pL+)=(\\d+)").matcher("Speed=12, id=7").replaceAll("$2:$1"));
        System.out.println(new RegExp("(ab|c){2,3}&~(c.*)").toAutomaton().getShortestExample(true));
        System.out.println(new Perl5Util().substitute("s/(\\w+) (\\w+)/$2 $1/g", "one two three four"));
    }
}
