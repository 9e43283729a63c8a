import org.apache.commons.math3.distribution.*;
import org.apache.commons.math3.fraction.*;
import org.apache.commons.math3.linear.*;
import org.apache.commons.math3.random.*;

public class UseCommonsMath {
    public static void main(String[] args) throws Exception {
        System.out.println(MatrixUtils.inverse(MatrixUtils.createRealMatrix(new double[][] {{1, 2}, {3, 5}})));
        System.out.println(new NormalDistribution(new Well19937c(1), 0, 1).cumulativeProbability(1) + " " + new BigFraction(3, 9).pow(20));
        try {
            new Fraction(1, 0);
        } catch (ArithmeticException e) {
            System.out.println(e.getMessage());
        }
    }
}
